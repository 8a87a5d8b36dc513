-- Goes round the tables of a file: a move at each, then an undo at each, and so on.
local requests = {}
local sent = 0

function init(args)
  for _, step in ipairs({ { "moves", '{"move": 5}' }, { "undo", "{}" } }) do
    for line in io.lines(args[1]) do
      local id, token = line:match("(%x+) (%x+)")
      local path = "/api/v1/tables/" .. id .. "/" .. step[1]
      table.insert(requests, wrk.format("POST", path, { Authorization = "Bearer " .. token }, step[2]))
    end
  end
end

function request()
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end
