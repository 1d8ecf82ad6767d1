format: 1
length: 13000
click_skips: true
tracks:
  - type: sprite
    sprite: night
    keys:
      - {x: 400, y: 225}
  - type: sprite
    sprite: big pumpkin
    keys:
      - {x: 590, y: 385}
  - type: sprite
    sprite: slug
    keys:
      - {at: 3000, x: -30, y: 372}
      - {at: 12000, x: 400, y: 372}
    animation:
      - {animation: walk}
  - type: sprite
    sprite: baron
    keys:
      - {at: 4000, x: -60, y: 392}
      - {at: 12000, x: 310, y: 392}
    animation:
      - {animation: walk}
  - type: sprite
    sprite: caterpillar
    keys:
      - {at: 6500, x: -30, y: 410}
      - {at: 12000, x: 230, y: 410}
    animation:
      - {animation: walk}
  - type: sprite
    sprite: moth
    keys:
      - {at: 6000, x: -30, y: 230}
      - {at: 12000, x: 370, y: 290}
    animation:
      - {animation: walk}
  - type: text
    themed: true
    align: center
    scale: 3
    keys:
      - {at: 600, text: "Two nights before the village fair,", reveal: typewriter}
      - {at: 4000, text: the finest pumpkin in the county lay sleeping., reveal: typewriter}
      - {at: 8500, text: Word had got round., reveal: typewriter}
    position:
      - {x: 400, y: 50}
  - type: music
    keys:
      - {music: squelch}
