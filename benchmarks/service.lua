-- For wrk: posts the "text" of each line of a JSON Lines file in turn. See service.sh.

local requests = {}
local last = 0

-- Returns the field as it stands in the line, quotes and escapes included.
local function text_of(line)
  local _, first = line:find('"text"%s*:%s*"')
  if not first then return nil end
  local at = first + 1
  while at <= #line and line:sub(at, at) ~= '"' do
    at = at + (line:sub(at, at) == "\\" and 2 or 1)
  end
  return line:sub(first, at)
end

function init(args)
  for line in io.lines(args[1]) do
    local text = text_of(line)
    if text then
      local headers = { ["Content-Type"] = "application/json" }
      requests[#requests + 1] = wrk.format("POST", nil, headers, '{"text":' .. text .. "}")
    end
  end
  assert(#requests > 0, args[1] .. ' has no line with a field "text"')
end

function request()
  last = last % #requests + 1
  return requests[last]
end

-- Prints the rate, two latencies in milliseconds, the errors and the requests.
function done(summary, latency)
  local errors = summary.errors
  print(("result %.0f %.2f %.2f %d %d"):format(
    summary.requests / (summary.duration / 1e6),
    latency:percentile(50) / 1e3,
    latency:percentile(99) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    summary.requests))
end
