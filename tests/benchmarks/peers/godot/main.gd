extends Node2D
# The bouncing scene. It reports its first frame on standard error, which is not buffered, and quits.

var steps = []
var room


func _ready():
	var file = File.new()
	file.open("res://scene.json", File.READ)
	var scene = parse_json(file.get_as_text())
	var image = Image.new()
	image.load("res://ball.png")
	var texture = ImageTexture.new()
	texture.create_from_image(image, 0)
	room = Vector2(scene.width, scene.height) - image.get_size()
	VisualServer.set_default_clear_color(Color(scene.colors[0]))
	for n in scene.places.size():
		var ball = Sprite.new()
		ball.texture = texture
		ball.centered = false
		ball.position = Vector2(scene.places[n][0], scene.places[n][1])
		steps.append(Vector2(scene.steps[n][0], scene.steps[n][1]))
		add_child(ball)
	yield(VisualServer, "frame_post_draw")
	printerr("first frame: ", get_child_count(), " sprites of ", texture.get_width())
	get_tree().quit()


func _physics_process(_delta):
	for n in steps.size():
		var ball = get_child(n)
		ball.position += steps[n]
		for axis in 2:
			if ball.position[axis] < 0 or ball.position[axis] > room[axis]:
				steps[n][axis] *= -1
