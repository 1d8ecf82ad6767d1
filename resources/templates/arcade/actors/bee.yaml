format: 1
sprite: bee
tags: [enemy]
parts:
  - {type: patrol, speed: 42}
  - {type: hazard, stomp: true}
rules:
  - name: Burst when stamped on
    when: {type: touch}
    if:
      - {type: landing}
    do:
      - {type: spawn, actor: puff, y: -4}
      - {type: sound, sound: stamp}
