format: 1
nodes:
  - {name: title, scene: screen:title, links: [{outcome: play, to: intro, transition: fade}]}
  - {name: intro, scene: timeline:intro, x: 296, fresh: true, links: [{to: first day, transition: fade}]}
  - {name: first day, scene: story:allotment, x: 592, links: [{outcome: battle, to: lettuces, transition: iris}]}
  - {name: lettuces, scene: battle:lettuces, x: 888, links: [{outcome: won, to: second day, transition: fade}, {outcome: quit, to: first day, transition: fade}]}
  - name: second day
    scene: story:allotment
    x: 296
    values:
      - {variable: wins, value: 1}
    y: 360
    links:
      - {outcome: battle, to: baron, transition: iris}
  - {name: baron, scene: battle:baron, x: 592, y: 360, links: [{outcome: won, to: the fair, transition: fade}, {outcome: quit, to: second day, transition: fade}]}
  - {name: the fair, scene: screen:the fair, x: 888, y: 360, links: [{outcome: again, to: intro, transition: fade}, {outcome: title, to: title, transition: fade}]}
