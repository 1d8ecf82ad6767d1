format: 1
nodes:
  - name: opening
    scene: timeline:opening
    links:
      - {to: title, transition: fade}
  - name: title
    scene: screen:title
    x: 280
    links:
      - {outcome: play, to: campaign, transition: fade}
  - name: campaign
    scene: campaign:bastion
    x: 560
    links:
      - {outcome: back, to: title, transition: fade}
