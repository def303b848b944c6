extends Node
## Starts the game. Written by Backlot.
##
## Only Godot's editor imports textures and sounds. So that `godot --path .` is enough after an export,
## this first runs the editor for that, without a window.

const EXPORTED: String = "res://.backlot-export.json"
const IMPORTED: String = "res://.godot/backlot-imported"

@export_file("*.tscn") var first_scene: String


func _ready() -> void:
	if OS.has_feature("editor") and not EngineDebugger.is_active():
		_import()
	get_tree().change_scene_to_file.call_deferred(first_scene)


func _import() -> void:
	var version: String = FileAccess.get_md5(EXPORTED)
	if FileAccess.file_exists(IMPORTED) and FileAccess.get_file_as_string(IMPORTED) == version:
		return
	var folder: String = ProjectSettings.globalize_path("res://")
	if OS.execute(OS.get_executable_path(), ["--headless", "--path", folder, "--import"], []) == 0:
		FileAccess.open(IMPORTED, FileAccess.WRITE).store_string(version)
