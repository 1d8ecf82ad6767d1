# A whole tower defense: five sides hold six maps against two armies.
format: 1
name: Bastion
id: 5b0c7d1e9a6f4c0fb3a2d84e61f7c935
width: 960
height: 540
palette: main
icon: icon
theme: bastion
flow: bastion
language: en
hotkeys: {wave: action, pause: start}
page:
  tagline: Five sides, six maps, two armies. Hold the road.
  description: |-
    Build and upgrade towers along the road, send your hero where the line is thin, and keep your power for the wave that matters.
    Each of the five sides has its own four towers, hero and power. Win a battle to open its hard mode.
variables:
  - {name: hero, holds: text, start: Knight}
