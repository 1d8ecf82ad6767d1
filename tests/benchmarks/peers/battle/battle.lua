-- The benchmark battle, tick by tick. `luajit battle.lua TRIAL.lua`
local trial = dofile(arg[1])
local PIXEL = 6000
local xs, ys, floor = trial.xs, trial.ys, math.floor
local enemies, shots, towers = {}, {}, trial.towers
local kills, leaks, damage = 0, 0, 0

local function place(enemy)
  local pixel = floor(enemy.left / PIXEL) + 1
  enemy.x, enemy.y = xs[pixel], ys[pixel]
end

local function hurt(tower, enemy, tick)
  damage = damage + math.min(tower.damage, enemy.health)
  enemy.health = enemy.health - tower.damage
  if enemy.health <= 0 then
    enemy.alive, kills = false, kills + 1
  elseif tower.slows then
    enemy.slow_until = tick + trial.slow_ticks
  end
end

local function land(tower, target, tick)
  if tower.splash > 0 then
    local x, y, reach = target.x, target.y, tower.splash * tower.splash
    for i = 1, #enemies do
      local enemy = enemies[i]
      local dx, dy = enemy.x - x, enemy.y - y
      if dx * dx + dy * dy <= reach and enemy.alive then hurt(tower, enemy, tick) end
    end
  elseif target.alive then
    hurt(tower, target, tick)
  end
end

local function move(tick)
  local kept = 0
  for i = 1, #enemies do
    local enemy = enemies[i]
    enemies[i] = nil
    if enemy.alive then
      enemy.left = enemy.left - enemy.speed * (tick <= enemy.slow_until and 100 - trial.slow or 100)
      if enemy.left <= 0 then
        enemy.left, enemy.alive, leaks = 0, false, leaks + 1
      else
        kept = kept + 1
        enemies[kept] = enemy
      end
      place(enemy)
    end
  end
end

local function fire(tower, tick)
  local x, y, reach, target = tower.x, tower.y, tower.range * tower.range, nil
  for i = 1, #enemies do
    local enemy = enemies[i]
    local dx, dy = enemy.x - x, enemy.y - y
    if dx * dx + dy * dy <= reach and enemy.alive and (not target or enemy.left < target.left) then
      target = enemy
    end
  end
  if not target then return end
  tower.ready = tick + tower.cooldown
  if tower.shot_speed == 0 then return land(tower, target, tick) end
  local distance = floor(math.sqrt((target.x - x) ^ 2 + (target.y - y) ^ 2))
  local arrival = tick + math.max(1, math.ceil(distance * 60 / tower.shot_speed))
  shots[arrival] = shots[arrival] or {}
  table.insert(shots[arrival], {tower = tower, target = target})
end

local began, started = os.clock(), 1
for _, tower in ipairs(towers) do tower.ready = 0 end
for tick = 1, trial.ticks do
  move(tick)
  while trial.starts[started] and trial.starts[started].tick <= tick do
    local start = trial.starts[started]
    local enemy = {left = (#xs - 1) * PIXEL, health = start.health, speed = start.speed, slow_until = 0, alive = true}
    place(enemy)
    enemies[#enemies + 1], started = enemy, started + 1
  end
  if shots[tick] then
    for _, shot in ipairs(shots[tick]) do land(shot.tower, shot.target, tick) end
    shots[tick] = nil
  end
  for i = 1, #towers do
    if towers[i].ready <= tick then fire(towers[i], tick) end
  end
end
local ms = (os.clock() - began) * 1000
print(string.format('{"ms": %f, "kills": %d, "leaks": %d, "damage": %d}', ms, kills, leaks, damage))
