-- lua5.1 same_map.lua OURS.lua TILEDS.lua: fails unless our map says all that Tiled's export of it does.

-- What only Tiled itself reads, or what it writes though it is the default.
local skipped = { version = true, tiledversion = true, objectalignment = true, wangsets = true }

local function compare(ours, theirs, place)
  if type(ours) == "table" and type(theirs) == "table" then
    assert(#ours == #theirs, place .. " has another length")
    for key, value in pairs(theirs) do
      if not skipped[key] then compare(ours[key], value, place .. "." .. key) end
    end
  elseif type(ours) == "number" and type(theirs) == "number" then
    -- Tiled writes six digits.
    assert(math.abs(ours - theirs) <= 1e-5 * math.abs(ours), place .. ": " .. ours .. " is not " .. theirs)
  else
    assert(ours == theirs, place .. ": " .. tostring(ours) .. " is not " .. tostring(theirs))
  end
end

-- With no globals, a file that held anything but data would fail.
local function load(text)
  return setfenv(assert(loadstring(text)), {})()
end

local function read(file)
  return assert(io.open(file, "rb")):read("*a")
end

-- Tiled 1.8 leaves a carriage return in a string as it is, which Lua refuses.
compare(load(read(arg[1])), load((read(arg[2]):gsub("\r", "\\r"))), "map")
