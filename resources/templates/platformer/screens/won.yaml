format: 1
closable: false
music: dusk
style: {face: 194}
elements:
  - {type: icon, sprite: festival}
  - type: text
    text: "Light at last!"
    anchor: center
    y: -46
    align: center
    scale: 2
    color: 8
    shadow: true
    shadow_color: 5
  - type: button
    text: Play again
    anchor: center
    x: -44
    y: 4
    width: 88
    do:
      - {type: finish, outcome: again}
  - type: button
    text: Title
    anchor: center
    x: -44
    y: 24
    width: 88
    do:
      - {type: finish, outcome: title}
  - type: text
    text: "You freed the light, and {fireflies} fireflies."
    anchor: top
    y: 82
    align: center
    shadow: true
    shadow_color: 5
