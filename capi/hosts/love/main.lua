-- Tic-tac-toe against the book. Click to play X; F12 saves a screenshot; Escape quits.

local ffi = require("ffi")
ffi.cdef([[
typedef struct { uint32_t player, start, stop, step; } NoughtsLine;
int32_t noughts_decode(uint32_t code, uint8_t *cells, size_t len);
int32_t noughts_status(uint32_t position);
int32_t noughts_play(uint32_t position, uint32_t cell);
int32_t noughts_best_moves(uint32_t position);
int32_t noughts_winning_lines(uint32_t code, NoughtsLine *lines, size_t capacity);
]])
local noughts = ffi.load("noughts_capi")

local CELL, RADIUS = 120, 32
local X, O, X_TO_MOVE = 1, 2, 0
local CAPTIONS = { [0] = "Your move", "", "You win", "O wins. Click to play again.", "Draw. Click to play again." }

-- X always begins, so the position is also the board's code.
local position = 0

---@param cell integer
---@return number x, number y
local function centre(cell)
  return (cell % 3 + 0.5) * CELL, (math.floor(cell / 3) + 0.5) * CELL
end

local function reply()
  local best = noughts.noughts_best_moves(position)
  for cell = 0, 8 do
    if bit.band(best, 2 ^ cell) ~= 0 then
      position = noughts.noughts_play(position, cell)
      return
    end
  end
end

function love.load()
  love.graphics.setBackgroundColor(0.98, 0.97, 0.94)
  love.graphics.setNewFont(20)
  io.stdout:setvbuf("line")
  print(CAPTIONS[X_TO_MOVE])
end

---@param x number
---@param y number
function love.mousepressed(x, y)
  if noughts.noughts_status(position) ~= X_TO_MOVE then
    position = 0
  else
    local played = noughts.noughts_play(position, math.floor(y / CELL) * 3 + math.floor(x / CELL))
    if played < 0 then return end
    position = played
    reply()
  end
  print(CAPTIONS[noughts.noughts_status(position)])
end

---@param key string
function love.keypressed(key)
  if key == "f12" then love.graphics.captureScreenshot("screenshot.png") end
  if key == "escape" then love.event.quit() end
end

function love.draw()
  local draw = love.graphics
  draw.setColor(0.3, 0.3, 0.3)
  draw.printf(CAPTIONS[noughts.noughts_status(position)], 0, 3 * CELL + 12, 3 * CELL, "center")
  draw.setLineWidth(3)
  for at = CELL, 2 * CELL, CELL do
    draw.line(at, 10, at, 3 * CELL - 10)
    draw.line(10, at, 3 * CELL - 10, at)
  end

  local cells = ffi.new("uint8_t[9]")
  noughts.noughts_decode(position, cells, 9)
  draw.setLineWidth(8)
  for cell = 0, 8 do
    local x, y = centre(cell)
    if cells[cell] == X then
      draw.setColor(0.16, 0.38, 0.7)
      draw.line(x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS)
      draw.line(x - RADIUS, y + RADIUS, x + RADIUS, y - RADIUS)
    elseif cells[cell] == O then
      draw.setColor(0.8, 0.35, 0.1)
      draw.circle("line", x, y, RADIUS, 64)
    end
  end

  local lines = ffi.new("NoughtsLine[8]")
  draw.setColor(0.1, 0.55, 0.3)
  for index = 0, noughts.noughts_winning_lines(position, lines, 8) - 1 do
    local x, y = centre(lines[index].start)
    draw.line(x, y, centre(lines[index].stop))
  end
end
