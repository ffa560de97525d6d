-- The requests that load.sh sends, and its one line of results.

wrk.method = wrk.path == "/health" and "GET" or "POST"
if wrk.path == "/board" then
  wrk.body = '{"board":"XO./.X./O.."}'
elseif wrk.path == "/batch" or wrk.path == "/standings" then
  local codes = {}
  for index = 1, 65536 do
    local code = math.random(0, 19682)
    codes[index] = string.char(code % 256, math.floor(code / 256))
  end
  wrk.body = table.concat(codes)
end

---@param summary table
function done(summary)
  local failed = 0
  for _, count in pairs(summary.errors) do failed = failed + count end
  print(string.format("%s: %.0f requests a second, %d failed", wrk.path, summary.requests / summary.duration * 1e6, failed))
  if failed > 0 or summary.requests == 0 then os.exit(1) end
end
