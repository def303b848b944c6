extends Node
## Has its parent, a RigidBody2D, bounce and come to rest as in Backlot's Play. Written by Backlot.
##
## Godot adds the bounces of two bodies, where Play takes the greater. It bounces at any speed, and has no
## rolling resistance, so some bodies would never stop. Without this node, the body still works.

## Units a second. What lands more slowly does not bounce.
const LEAST_IMPACT: float = 256.0
## How far a fast body is put into what it would hit in the coming step.
const OVERLAP: float = 1.0
## A body gets more angular damping the longer it rocks in one place, after this many seconds.
const FREE_TIME: float = 2.0
const MORE_PER_SECOND: float = 4.0
const MOST_DAMPING: float = 24.0
## It is under way once it has moved this share of its size, and while it turns this fast.
const LEAST_TRAVEL: float = 0.2
const SPINNING: float = 2.0

## The longer side of the body.
@export var size: float = 100.0

var _place: Vector2
var _seconds_in_place: float = 0.0

@onready var _body: RigidBody2D = get_parent()


func _ready() -> void:
	# It takes away most of a fast body's speed, and so of its bounce. This script looks ahead instead.
	PhysicsServer2D.body_set_continuous_collision_detection_mode(_body.get_rid(), PhysicsServer2D.CCD_MODE_DISABLED)


func _physics_process(delta: float) -> void:
	if _body.sleeping or _body.freeze:
		_seconds_in_place = 0.0
		return
	_resist_rocking(delta)
	var way: Vector2 = _body.linear_velocity * delta * 1.25 + Vector2.DOWN
	var hit: KinematicCollision2D = _body.move_and_collide(way, true, 0.08, true)
	# A body that moves under it would not wake it.
	var may_sleep: bool = _body.can_sleep and not (hit and hit.get_collider() is AnimatableBody2D)
	PhysicsServer2D.body_set_state(_body.get_rid(), PhysicsServer2D.BODY_STATE_CAN_SLEEP, may_sleep)
	if hit:
		_prepare_for(hit, delta)
	else:
		_set_parameter(PhysicsServer2D.BODY_PARAM_BOUNCE, _bounce_of(_body))


func _resist_rocking(delta: float) -> void:
	var place: Vector2 = _body.to_global(_body.center_of_mass)
	if place.distance_to(_place) > LEAST_TRAVEL * size or absf(_body.angular_velocity) > SPINNING:
		_place = place
		_seconds_in_place = 0.0
	_seconds_in_place += delta
	var more: float = minf(MORE_PER_SECOND * maxf(_seconds_in_place - FREE_TIME, 0.0), MOST_DAMPING)
	_set_parameter(PhysicsServer2D.BODY_PARAM_ANGULAR_DAMP, _body.angular_damp + more)


func _prepare_for(hit: KinematicCollision2D, delta: float) -> void:
	var impact: float = (hit.get_collider_velocity() - _body.linear_velocity).dot(hit.get_normal())
	var is_hard: bool = impact > LEAST_IMPACT
	var wanted: float = 0.0
	if is_hard:
		# The step in which it bounces has no gravity, which would keep it bouncing for ever.
		var gained: float = absf(_body.get_gravity().dot(hit.get_normal())) * delta
		wanted = maxf(_bounce_of(_body), _bounce_of(hit.get_collider())) * maxf(1.0 - gained / impact, 0.0)
	var theirs: float = PhysicsServer2D.body_get_param(hit.get_collider_rid(), PhysicsServer2D.BODY_PARAM_BOUNCE)
	_set_parameter(PhysicsServer2D.BODY_PARAM_BOUNCE, wanted - theirs)
	var gap: float = -hit.get_travel().dot(hit.get_normal())
	if is_hard and gap > 0.0 and gap < impact * delta:
		var touching: Transform2D = _body.global_transform.translated(hit.get_travel() - hit.get_normal() * OVERLAP)
		PhysicsServer2D.body_set_state(_body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, touching)


func _set_parameter(parameter: PhysicsServer2D.BodyParameter, value: float) -> void:
	PhysicsServer2D.body_set_param(_body.get_rid(), parameter, value)


func _bounce_of(body: Object) -> float:
	var material: PhysicsMaterial = body.get("physics_material_override") if body else null
	return material.bounce if material and not material.absorbent else 0.0
