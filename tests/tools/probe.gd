extends SceneTree
## Runs the jobs in res://jobs.json, and writes what became of each scene's nodes to res://results.json.
##
## A job has a `scene`. With `pose`, its animations and its sky run for that many seconds, and no physics;
## `picture` is then a file to draw it in, at `size`. With `seconds`, it runs as a game, in which `keys`
## are held, each as [name, from, until].


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var results: Array[Dictionary] = []
	for job: Dictionary in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		var viewport: SubViewport = SubViewport.new()
		var size: Array = job.get("size", [1920, 1080])
		viewport.size = Vector2i(size[0], size[1])
		root.add_child(viewport)
		var scene: Node = (load("res://" + job.scene) as PackedScene).instantiate()
		if job.has("pose"):
			await _pose(viewport, scene, job)
		else:
			await _play(viewport, scene, job)
		results.append(_describe(scene))
		viewport.free()
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	# The mixer lets go of a stopped sound in real time, and Godot reports one that it still holds as a leak.
	for wait: int in 5:
		OS.delay_msec(60)
		await process_frame
	quit()


func _pose(viewport: SubViewport, scene: Node, job: Dictionary) -> void:
	Engine.time_scale = 0.0
	PhysicsServer2D.set_active(false)
	await process_frame
	await process_frame
	viewport.add_child(scene)
	for player: AnimationPlayer in scene.find_children("*", "AnimationPlayer", true, false):
		player.advance(0.0)
		player.advance(job.pose)
	scene.get_node("Sky")._process(job.pose)
	await process_frame
	await process_frame
	if job.has("picture"):
		viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
		await RenderingServer.frame_post_draw
		viewport.get_texture().get_image().save_png("res://" + job.picture)
	Engine.time_scale = 1.0
	PhysicsServer2D.set_active(true)


func _play(viewport: SubViewport, scene: Node, job: Dictionary) -> void:
	viewport.add_child(scene)
	var rate: float = Engine.physics_ticks_per_second
	for step: int in roundi(job.get("seconds", 0.05) * rate):
		for held: Array in job.get("keys", []):
			if step == roundi(held[1] * rate) or step == roundi(held[2] * rate):
				var key: InputEventKey = InputEventKey.new()
				key.physical_keycode = OS.find_keycode_from_string(held[0])
				key.pressed = step == roundi(held[1] * rate)
				Input.parse_input_event(key)
		await physics_frame


## By path: the nodes that are more than art or colliders.
func _describe(scene: Node) -> Dictionary:
	var all: Dictionary = {}
	for node: Node in [scene] + scene.find_children("*", "", true, false):
		if node != scene and node.get_meta_list().is_empty() and node is not AnimationPlayer:
			continue
		var facts: Dictionary = {"class": node.get_class(), "scene": node.scene_file_path, "groups": []}
		for group: String in node.get_groups():
			if not group.begins_with("_"):
				facts.groups.append(group)
		for key: StringName in node.get_meta_list():
			facts[key] = _plain(node.get_meta(key), scene)
		for property: Dictionary in node.get_property_list():
			if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE and not property.name.begins_with("_"):
				facts[property.name] = _plain(node.get(property.name), scene)
		for key: String in ["global_position", "global_rotation", "sleeping", "assigned_animation"]:
			if key in node:
				facts[key] = _plain(node.get(key), scene)
		all[str(scene.get_path_to(node))] = facts
	return all


func _plain(value: Variant, scene: Node) -> Variant:
	if value is Vector2:
		return {"x": value.x, "y": value.y}
	if value is Array:
		return Array(value).map(_plain.bind(scene))
	if value is Dictionary:
		var plain: Dictionary = {}
		for key: Variant in value:
			plain[key] = _plain(value[key], scene)
		return plain
	if value is Node:
		return {"node": str(scene.get_path_to(value)) if value.is_inside_tree() else ""}
	return value
