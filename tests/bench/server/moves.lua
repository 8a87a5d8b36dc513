-- Goes round the tables of a file: a move at each, then an undo at each, and so on. With the word
-- "empty" after the file's name, it only undoes, once at each.
local requests = {}
local sent = 0
local last

local function addRound(file, route, body)
  for line in io.lines(file) do
    local id, token = line:match("(%x+) (%x+)")
    local path = "/api/v1/tables/" .. id .. "/" .. route
    table.insert(requests, wrk.format("POST", path, { Authorization = "Bearer " .. token }, body))
  end
end

function init(args)
  if args[2] ~= "empty" then
    addRound(args[1], "moves", '{"move": 5}')
  end
  addRound(args[1], "undo", "{}")
  last = args[2] == "empty" and #requests + 32
end

function request()
  sent = sent + 1
  if sent == last then
    os.exit(0)
  end
  return requests[(sent - 1) % #requests + 1]
end
