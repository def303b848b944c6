extends CharacterBody2D
## A simple player with the keys, speed and jump that it has in Backlot's Play. Written by Backlot.

## Each is made, with these keys and this button, unless the project has an action of its name.
const ACTIONS: Dictionary = {
	"left": [[KEY_LEFT, KEY_A], JOY_BUTTON_DPAD_LEFT],
	"right": [[KEY_RIGHT, KEY_D], JOY_BUTTON_DPAD_RIGHT],
	"down": [[KEY_DOWN, KEY_S], JOY_BUTTON_DPAD_DOWN],
	"jump": [[KEY_SPACE, KEY_UP, KEY_W], JOY_BUTTON_A],
	"use": [[KEY_E], JOY_BUTTON_B],
}
const GRAVITY: float = 9.81 * 512.0
## How much harder it is pulled down while it rises without the key held.
const HOP: float = 2.8
## In seconds: to reach its speed on the ground and in the air, and how early or late a jump may be.
const RUN_UP: float = 0.107
const RUN_UP_IN_AIR: float = 0.187
const GRACE: float = 0.1
## The share of its height that it steps up.
const STEP: float = 0.105
## A fall ends this far below its last floor, or else below the camera's limits.
const LONGEST_FALL: float = 16384.0
## How far off centre it may be, as parts of the view.
const SLACK: Vector2 = Vector2(0.06, 0.15)

## Where it comes back after a fall.
var home: Vector2

var _since_floor: float = INF
var _since_jump: float = INF
var _last_floor: float

@onready var _speed: float = get_meta("speed")
@onready var _gravity: float = GRAVITY * get_meta("gravity_scale")
@onready var _size: Vector2 = get_meta("size")
@onready var _art: Node2D = $Art
@onready var _facing_right: Transform2D = _art.transform


func _ready() -> void:
	for action: String in ACTIONS:
		if not InputMap.has_action(action):
			_add_action(action)
	floor_max_angle = deg_to_rad(51.0)
	floor_snap_length = STEP * _size.y
	floor_constant_speed = true
	put(global_position)


## Puts its feet at a place, and the camera on it.
func put(feet: Vector2) -> void:
	home = feet
	global_position = feet
	velocity = Vector2.ZERO
	_last_floor = feet.y
	_follow(1.0)


func _physics_process(delta: float) -> void:
	var direction: float = Input.get_axis("left", "right")
	var run_up: float = RUN_UP if is_on_floor() else RUN_UP_IN_AIR
	velocity.x = move_toward(velocity.x, direction * _speed, _speed / run_up * delta)
	_fall_or_jump(delta)
	if is_on_floor():
		_last_floor = global_position.y
		_step_up(Vector2(velocity.x * delta, 0.0))
		if Input.is_action_just_pressed("down"):
			_drop_through()
	var was_on_floor: bool = is_on_floor()
	var before: Vector2 = velocity
	move_and_slide()
	_push(before, delta)
	if is_on_floor() and not was_on_floor:
		_play_sound("land")
	_show(direction)
	var camera: Camera2D = get_viewport().get_camera_2d()
	var bottom: float = camera.limit_bottom + 2.0 * _size.y if camera else INF
	if global_position.y > minf(bottom, _last_floor + LONGEST_FALL):
		put(home)


func _process(delta: float) -> void:
	_follow(1.0 - exp(-7.0 * delta))


func _fall_or_jump(delta: float) -> void:
	_since_floor = 0.0 if is_on_floor() else _since_floor + delta
	_since_jump = 0.0 if Input.is_action_just_pressed("jump") else _since_jump + delta
	if _since_floor < GRACE and _since_jump < GRACE:
		_since_floor = INF
		_since_jump = INF
		velocity.y = -sqrt(2.0 * _gravity * get_meta("jump"))
		_play_sound("jump")
	elif not is_on_floor():
		var is_hop: bool = velocity.y < 0.0 and not Input.is_action_pressed("jump")
		velocity.y += _gravity * delta * (HOP if is_hop else 1.0)


## Climbs onto what is in the way, if that is low and has a floor on top.
func _step_up(way: Vector2) -> void:
	var hit: KinematicCollision2D = move_and_collide(way, true)
	if not hit or hit.get_angle() <= floor_max_angle or hit.get_collider() is RigidBody2D:
		return
	var rise: Vector2 = Vector2.UP * STEP * _size.y
	var ahead: Vector2 = way + way.sign() * _size.x / 4.0
	if test_move(global_transform, rise) or test_move(global_transform.translated(rise), ahead):
		return
	if test_move(global_transform.translated(rise + ahead), -rise, hit) and hit.get_angle() <= floor_max_angle:
		global_position.y += rise.y + hit.get_travel().y


func _drop_through() -> void:
	var ground: KinematicCollision2D = move_and_collide(Vector2.DOWN * 4.0, true)
	if ground and ground.get_collider_shape().get("one_way_collision"):
		global_position.y += ground.get_collider_shape().get("one_way_collision_margin") + 8.0


func _push(speed: Vector2, delta: float) -> void:
	for index: int in get_slide_collision_count():
		var hit: KinematicCollision2D = get_slide_collision(index)
		var body: RigidBody2D = hit.get_collider() as RigidBody2D
		if body and hit.get_angle() > floor_max_angle:
			var wanted: float = Input.get_axis("left", "right") * _speed / 2.0
			var most: float = 12.0 * _speed / RUN_UP * delta
			body.apply_central_impulse(Vector2(clampf((wanted - body.linear_velocity.x) * body.mass, -most, most), 0.0))
			velocity.x = clampf(speed.x, -absf(wanted), absf(wanted))


func _show(direction: float) -> void:
	if direction != 0.0:
		_art.transform = _facing_right.scaled(Vector2(signf(direction), 1.0))
	var move: String = "walk" if absf(velocity.x) > 0.04 * _speed else "idle"
	if not is_on_floor():
		move = "jump" if velocity.y < 0.0 else "fall"
	var animation: String = get_meta("animations", {}).get(move, "")
	var animator: AnimationPlayer = _art.get_node_or_null("AnimationPlayer")
	if animation and animator and animator.assigned_animation != animation:
		animator.play(animation)


func _play_sound(event: String) -> void:
	var sound: Node = _art.get_node_or_null("Sounds/" + event)
	if sound:
		sound.play()


## Moves the camera a share of the way to where it has the player in view.
func _follow(share: float) -> void:
	var camera: Camera2D = get_viewport().get_camera_2d()
	if camera:
		var slack: Vector2 = SLACK * get_viewport_rect().size / camera.zoom
		var offset: Vector2 = global_position + Vector2.UP * _size.y / 2.0 - camera.global_position
		camera.global_position += (offset - offset.clamp(-slack, slack)) * share


func _add_action(action: String) -> void:
	InputMap.add_action(action)
	for code: Key in ACTIONS[action][0]:
		var key: InputEventKey = InputEventKey.new()
		key.physical_keycode = code
		InputMap.action_add_event(action, key)
	var button: InputEventJoypadButton = InputEventJoypadButton.new()
	button.button_index = ACTIONS[action][1]
	InputMap.action_add_event(action, button)
