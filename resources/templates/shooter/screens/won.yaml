format: 1
elements:
  - {type: icon, sprite: space}
  - type: text
    text: Deck secured
    anchor: center
    y: -56
    align: center
    scale: 3
    color: 11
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
    text: "The Overseer is scrap, and you have {scrap} more to sell."
    anchor: top
    x: 0
    y: 108
    shadow: true
    shadow_color: 5
    align: center
closable: false
music: pulse
style: {face: 162}
