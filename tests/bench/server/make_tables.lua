-- Makes tables until there are enough, and writes each one's id and token to a file.
local wanted, file
local made = 0

wrk.method = "POST"
wrk.body = '{"seats": ["human", "human"]}'

function init(args)
  wanted, file = tonumber(args[1]), io.open(args[2], "w")
end

function response(_, _, body)
  if made < wanted then
    file:write(body:match('"id":"(%x+)"'), " ", body:match('"token":"(%x+)"'), "\n")
    made = made + 1
  else
    file:close()
    os.exit(0)
  end
end
