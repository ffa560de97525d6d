---@param config table
function love.conf(config)
  config.identity = "noughts"
  config.window.title = "noughts"
  config.window.width, config.window.height = 360, 410
  config.modules.audio = false
end
