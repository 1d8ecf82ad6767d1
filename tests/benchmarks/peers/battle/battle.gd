# The benchmark battle, tick by tick. `godot3-server --script battle.gd TRIAL.json`
extends SceneTree

const PIXEL = 6000


class Enemy:
	var left: int
	var health: int
	var speed: int
	var position: Vector2
	var slow_until := 0
	var alive := true


class Tower:
	var position: Vector2
	var reach: int
	var damage: int
	var splash: int
	var shot_speed: int
	var cooldown: int
	var slows: bool
	var ready := 0


var road := []
var enemies := []
var towers := []
var shots := {}
var slow: int
var slow_ticks: int
var kills := 0
var leaks := 0
var damage := 0


func _init():
	var file := File.new()
	file.open(OS.get_cmdline_args()[-1], File.READ)
	var trial = parse_json(file.get_as_text())
	slow = int(trial.slow)
	slow_ticks = int(trial.slow_ticks)
	for i in trial.xs.size():
		road.append(Vector2(trial.xs[i], trial.ys[i]))
	for each in trial.towers:
		var tower := Tower.new()
		tower.position = Vector2(each.x, each.y)
		tower.reach = int(each["range"] * each["range"])
		tower.slows = each.slows
		for key in ["damage", "splash", "shot_speed", "cooldown"]:
			tower.set(key, int(each[key]))
		towers.append(tower)
	var began := OS.get_ticks_usec()
	play(trial.starts, int(trial.ticks))
	var ms := (OS.get_ticks_usec() - began) / 1000.0
	print(to_json({"ms": ms, "kills": kills, "leaks": leaks, "damage": damage}))
	quit()


func play(starts: Array, ticks: int):
	var started := 0
	for tick in range(1, ticks + 1):
		move(tick)
		while started < starts.size() and starts[started].tick <= tick:
			var enemy := Enemy.new()
			enemy.left = (road.size() - 1) * PIXEL
			enemy.position = road[-1]
			enemy.health = int(starts[started].health)
			enemy.speed = int(starts[started].speed)
			enemies.append(enemy)
			started += 1
		if shots.has(tick):
			for shot in shots[tick]:
				land(shot[0], shot[1], tick)
			shots.erase(tick)
		for tower in towers:
			if tower.ready <= tick:
				fire(tower, tick)


func move(tick: int):
	var kept := []
	for enemy in enemies:
		if enemy.alive:
			enemy.left -= enemy.speed * (100 - slow if tick <= enemy.slow_until else 100)
			if enemy.left <= 0:
				enemy.left = 0
				enemy.alive = false
				leaks += 1
			else:
				kept.append(enemy)
			enemy.position = road[enemy.left / PIXEL]
	enemies = kept


func fire(tower: Tower, tick: int):
	var target: Enemy = null
	var position := tower.position
	var reach := tower.reach
	for enemy in enemies:
		if position.distance_squared_to(enemy.position) <= reach and enemy.alive:
			if target == null or enemy.left < target.left:
				target = enemy
	if target == null:
		return
	tower.ready = tick + tower.cooldown
	if tower.shot_speed == 0:
		land(tower, target, tick)
		return
	var distance := floor(sqrt(position.distance_squared_to(target.position)))
	var arrival := tick + int(max(1, ceil(distance * 60 / tower.shot_speed)))
	if not shots.has(arrival):
		shots[arrival] = []
	shots[arrival].append([tower, target])


func land(tower: Tower, target: Enemy, tick: int):
	if tower.splash > 0:
		var position := target.position
		var reach := tower.splash * tower.splash
		for enemy in enemies:
			if position.distance_squared_to(enemy.position) <= reach and enemy.alive:
				hurt(tower, enemy, tick)
	elif target.alive:
		hurt(tower, target, tick)


func hurt(tower: Tower, enemy: Enemy, tick: int):
	damage += int(min(tower.damage, enemy.health))
	enemy.health -= tower.damage
	if enemy.health <= 0:
		enemy.alive = false
		kills += 1
	elif tower.slows:
		enemy.slow_until = tick + slow_ticks
