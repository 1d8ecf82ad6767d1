# A small tower defense: four towers, a hero, and two battles in a campaign.
format: 1
name: Defense
width: 640
height: 360
palette: main
flow: main
hotkeys: {wave: action, pause: start}
