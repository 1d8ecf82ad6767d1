"""The room service: members, releases and rooms over HTTP. It never imports the workbench or Qt."""
