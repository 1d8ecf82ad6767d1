format: 1
sprite: beetle
tags: [enemy]
parts:
  - {type: patrol, speed: 28}
  - {type: gravity}
  - {type: hazard, stomp: true}
rules:
  - name: Burst when stamped on
    when: {type: touch}
    if:
      - {type: landing}
    do:
      - {type: spawn, actor: puff, y: -4}
      - {type: sound, sound: stamp}
