format: 1
closable: false
music: dusk
style: {face: 194}
elements:
  - {type: icon, sprite: cover}
  - type: text
    text: Foxfire
    anchor: center
    y: -72
    align: center
    scale: 4
    color: 8
    shadow: true
    shadow_color: 5
  - type: button
    text: Play
    anchor: center
    x: -44
    y: 4
    width: 88
    do:
      - {type: finish, outcome: play}
  - type: button
    text: Options
    anchor: center
    x: -44
    y: 24
    width: 88
    do:
      - {type: options}
  - type: button
    text: Quit
    anchor: center
    x: -44
    y: 44
    width: 88
    do:
      - {type: quit}
  - type: text
    text: The Toad King has swallowed the light.
    anchor: top
    y: 78
    align: center
    shadow: true
    shadow_color: 5
  - type: text
    text: "{key:jump} jumps, twice.   {key:action} slashes."
    anchor: top
    y: 186
    align: center
    color: 2
    shadow: true
    shadow_color: 5
