tool
extends EditorPlugin


func _process(_delta):
	var editor = get_editor_interface()
	if editor.get_edited_scene_root() and not editor.get_resource_filesystem().is_scanning():
		set_process(false)
		editor.get_base_control().update()
		yield(VisualServer, "frame_post_draw")
		printerr("opened")
		get_tree().quit()
