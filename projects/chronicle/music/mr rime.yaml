format: 1
tempo: 96
beats: 3
bars: 12
volume: 70
voices:
  - type: tone
    name: Melody
    wave: sine
    volume: 30
    decay: 1100
    sustain: 0
    release: 120
    notes:
      - E6:2 -:2 C6:2 -:2 A5:4
      - "G#5:2 -:2 B5:2 -:2 E6:4"
      - C6:2 B5:2 A5:2 C6:2 E6:4
      - F6:8 -:4
      - E6:2 -:2 A6:2 -:2 E6:4
      - C6:2 -:2 F6:2 -:2 A5:4
      - "B5:2 C6:2 B5:2 A5:2 G#5:4"
      - E5:8 -:4
      - D6:4 F6:4 A5:4
      - C6:4 E6:4 A5:4
      - A5:2 C6:2 F6:2 E6:2 C6:4
      - B5:8 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "-:4 C4+E4:4 C4+E4:4"
      - "-:4 G#4+B4:4 G#4+B4:4"
      - "-:4 C4+E4:4 C4+E4:4"
      - "-:4 F4+A4:4 F4+A4:4"
      - "-:4 C4+E4:4 C4+E4:4"
      - "-:4 A4+C5:4 A4+C5:4"
      - "-:4 G#4+B4:4 G#4+B4:4"
      - "-:4 G#4+B4:4 G#4+B4:4"
      - "-:4 F4+A4:4 F4+A4:4"
      - "-:4 C4+E4:4 C4+E4:4"
      - "-:4 A4+C5:4 A4+C5:4"
      - "-:4 G#4+B4:4 G#4+B4:4"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - C4+E4+A4:12
      - "E4+G#4+B4:12"
      - C4+E4+A4:12
      - D4+F4+A4:12
      - C4+E4+A4:12
      - C4+F4+A4:12
      - "E4+G#4+B4:12"
      - "E4+G#4+B4:12"
      - D4+F4+A4:12
      - C4+E4+A4:12
      - C4+F4+A4:12
      - "E4+G#4+B4:12"
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - A1:12
      - E2:12
      - A1:12
      - D2:12
      - A1:12
      - F2:12
      - E2:12
      - E2:12
      - D2:12
      - A1:12
      - F2:12
      - E2:12
