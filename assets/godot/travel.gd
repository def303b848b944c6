extends Node
## Plays a world: has one stage as its child, and takes the player through its doors. Written by Backlot.
##
## The player is the stage's node in the group "backlot_player". A stage that has none gets the last one.

## `endpoint` is empty if he came by no door.
signal arrived(stage: String, endpoint: String)
## What the connection requires does not hold.
signal barred(connection: Dictionary)

## How far below a door its floor may be.
const SILL: float = 32.0

@export var graph: JSON
## From the graph's folder to the top of the export.
@export var to_top: String = ""
## It takes the player through an anchor or a lift.
@export var use_action: StringName = &"use"

## What connections require is looked up here. Any other variable is 0.
var variables: Dictionary = {}
var stage_id: String
var stage: Node
var player: Node2D

## Each stage that was entered stays as it was left.
var _stages: Dictionary = {}
## The doors that he must leave before they take him anywhere, or tell again that they are barred.
var _disarmed: Array[Area2D] = []
var _is_under_way: bool = false


func _ready() -> void:
	if not graph.data.stages.is_empty():
		go_to(graph.data.get("start", graph.data.stages[0].id))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for other: Node in _stages.values():
			if other != stage:
				other.free()


func _physics_process(_delta: float) -> void:
	if _is_under_way or not is_instance_valid(player):
		return
	var uses: bool = InputMap.has_action(use_action) and Input.is_action_just_pressed(use_action)
	for door: Area2D in _within(stage, "backlot_door"):
		var endpoint: Dictionary = _find("endpoints", door.get_meta("endpoint"))
		if endpoint.get("stage") != stage_id or not door.overlaps_body(player):
			_disarmed.erase(door)
		elif (door not in _disarmed) if endpoint.type == "socket" else uses:
			_disarmed.append(door)
			if leave_by(endpoint.id):
				return


## Takes the first open way from an endpoint. Returns whether there was one.
func leave_by(endpoint: String) -> bool:
	var ways: Array = graph.data.connections.filter(
		func(it: Dictionary) -> bool: return it.from == endpoint or (it.to == endpoint and not it.get("one_way"))
	)
	for connection: Dictionary in ways:
		if connection.get("requires", []).all(holds):
			var entry: String = connection.to if connection.from == endpoint else connection.from
			go_to(_find("endpoints", entry).stage, entry)
			return true
	if ways:
		barred.emit(ways[0])
	return false


## Whether a condition on a variable holds. Extend this script to answer others.
func holds(condition: Dictionary) -> bool:
	if not condition.has("variable"):
		return false
	for comparison: String in condition:
		var other: Variant = condition[comparison]
		if other is Dictionary:
			other = variables.get(other.get("variable"), 0)
		if other is float or other is int or other is bool:
			var own: float = variables.get(condition.variable, 0)
			var order: float = 0.0 if is_equal_approx(own, other) else own - float(other)
			var results: Dictionary = {
				"at_least": order >= 0.0,
				"at_most": order <= 0.0,
				"above": order > 0.0,
				"below": order < 0.0,
				"equals": order == 0.0,
				"not_equals": order != 0.0,
			}
			if results.has(comparison):
				return results[comparison]
	return false


## Enters a stage by its id, at an endpoint or else where it has its player.
func go_to(id: String, endpoint: String = "") -> void:
	if not _stages.has(id):
		var place: String = _find("stages", id).get("exportedAs", "")
		if place.is_empty():
			push_warning("The stage \"%s\" has no scene in this export." % id)
			return
		var scene: PackedScene = load(graph.resource_path.get_base_dir().path_join(to_top + place).simplify_path())
		_stages[id] = scene.instantiate()
	_is_under_way = true
	_enter(id)
	# Physics must have seen the stage, and then the player in it.
	await get_tree().physics_frame
	_disarmed.assign(_within(stage, "backlot_door"))
	for door: Area2D in _disarmed:
		if player and door.get_meta("endpoint") == endpoint:
			_put_player(_landing(door))
			break
	for frame: int in 3:
		await get_tree().physics_frame
	_is_under_way = false
	arrived.emit(id, endpoint)


func _enter(id: String) -> void:
	if stage:
		remove_child(stage)
	stage_id = id
	stage = _stages[id]
	add_child(stage)
	var own: Array[Node] = _within(stage, "backlot_player")
	if own:
		player = own[0]
	elif is_instance_valid(player):
		player.get_parent().remove_child(player)
		player.owner = null
		stage.add_child(player)


func _put_player(feet: Vector2) -> void:
	if player.has_method("put"):
		player.put(feet)
	else:
		player.global_position = feet


## The floor in a door, or else the middle of its foot.
func _landing(door: Area2D) -> Vector2:
	var bounds: Rect2 = door.global_transform * (door.get_meta("bounds") as Rect2)
	for share: float in [0.5, 0.25, 0.75, 0.0, 1.0]:
		var top: Vector2 = bounds.position + bounds.size * Vector2(share, 0.25)
		var ray: PhysicsRayQueryParameters2D = PhysicsRayQueryParameters2D.create(top, Vector2(top.x, bounds.end.y + SILL))
		if player is CollisionObject2D:
			ray.exclude = [player.get_rid()]
		var hit: Dictionary = door.get_world_2d().direct_space_state.intersect_ray(ray)
		if hit:
			return hit.position + Vector2.UP
	return Vector2(bounds.get_center().x, bounds.end.y)


func _within(root: Node, group: StringName) -> Array[Node]:
	return get_tree().get_nodes_in_group(group).filter(root.is_ancestor_of)


func _find(list: String, id: String) -> Dictionary:
	for record: Dictionary in graph.data[list]:
		if record.id == id:
			return record
	return {}
