# What a room service's page shows until the room's own release has loaded, and whenever it cannot.
format: 1
name: Playbench
id: rooms
width: 960
height: 540
palette: main
theme: lobby
flow: lobby
