-- Tic-tac-toe against the hard level. Click to play X; F12 saves a screenshot; Escape quits.

local ffi = require("ffi")
ffi.cdef([[
typedef struct NoughtsGame NoughtsGame;
typedef struct NoughtsOpponent NoughtsOpponent;
typedef struct { uint32_t player, start, stop, step; } NoughtsLine;
int32_t noughts_game_new(uint32_t width, uint32_t height, uint32_t k, uint32_t flags, NoughtsGame **game);
int32_t noughts_game_free(NoughtsGame *game);
int32_t noughts_game_play(NoughtsGame *game, uint32_t cell);
int32_t noughts_game_status(const NoughtsGame *game);
int32_t noughts_game_cells(const NoughtsGame *game, uint8_t *cells, size_t len);
int32_t noughts_game_winning_lines(const NoughtsGame *game, NoughtsLine *lines, size_t capacity);
int32_t noughts_opponent_new(uint32_t difficulty, uint64_t seed, NoughtsOpponent **opponent);
int32_t noughts_opponent_free(NoughtsOpponent *opponent);
int32_t noughts_opponent_choose(NoughtsOpponent *opponent, const NoughtsGame *game);
const char *noughts_error_message(int32_t error);
]])
local noughts = ffi.load("noughts_capi")

local CELL, RADIUS = 120, 32
local X, O, X_TO_MOVE, O_TO_MOVE, HARD = 1, 2, 0, 1, 2
local CAPTIONS = { [0] = "Your move", "", "You win", "O wins. Click to play again.", "Draw. Click to play again." }

local game, opponent

---@param cell integer
---@return number x, number y
local function centre(cell)
  return (cell % 3 + 0.5) * CELL, (math.floor(cell / 3) + 0.5) * CELL
end

--- Calls noughts_KIND_new, and has the collector call noughts_KIND_free.
---@param kind string
---@param pointer string
---@return ffi.cdata*
local function new(kind, pointer, ...)
  local handle, arguments = ffi.new(pointer .. "[1]"), { ... }
  table.insert(arguments, handle)
  local answer = noughts["noughts_" .. kind .. "_new"](unpack(arguments))
  assert(answer == 0, ffi.string(noughts.noughts_error_message(answer)))
  return ffi.gc(handle[0], noughts["noughts_" .. kind .. "_free"])
end

local function restart()
  game = new("game", "NoughtsGame *", 3, 3, 3, 0)
end

function love.load()
  opponent = new("opponent", "NoughtsOpponent *", HARD, os.time())
  restart()
  love.graphics.setBackgroundColor(0.98, 0.97, 0.94)
  love.graphics.setNewFont(20)
  io.stdout:setvbuf("line")
  print(CAPTIONS[X_TO_MOVE])
end

---@param x number
---@param y number
function love.mousepressed(x, y)
  if noughts.noughts_game_status(game) ~= X_TO_MOVE then
    restart()
  elseif noughts.noughts_game_play(game, math.floor(y / CELL) * 3 + math.floor(x / CELL)) == O_TO_MOVE then
    noughts.noughts_game_play(game, noughts.noughts_opponent_choose(opponent, game))
  end
  print(CAPTIONS[noughts.noughts_game_status(game)])
end

---@param key string
function love.keypressed(key)
  if key == "f12" then love.graphics.captureScreenshot("screenshot.png") end
  if key == "escape" then love.event.quit() end
end

function love.draw()
  local draw = love.graphics
  draw.setColor(0.3, 0.3, 0.3)
  draw.printf(CAPTIONS[noughts.noughts_game_status(game)], 0, 3 * CELL + 12, 3 * CELL, "center")
  draw.setLineWidth(3)
  for at = CELL, 2 * CELL, CELL do
    draw.line(at, 10, at, 3 * CELL - 10)
    draw.line(10, at, 3 * CELL - 10, at)
  end

  local cells = ffi.new("uint8_t[9]")
  noughts.noughts_game_cells(game, cells, 9)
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
  for index = 0, noughts.noughts_game_winning_lines(game, lines, 8) - 1 do
    local x, y = centre(lines[index].start)
    draw.line(x, y, centre(lines[index].stop))
  end
end
