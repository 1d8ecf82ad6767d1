format: 1
tempo: 96
beats: 3
bars: 8
volume: 70
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 36
    attack: 25
    decay: 300
    sustain: 65
    release: 120
    vibrato: 12
    notes:
      - B4:4 D5:4 G5:4
      - "F#5:6 E5:2 D5:4"
      - E5:4 G5:4 B5:4
      - A5:4 G5:4 E5:4
      - D5:6 G5:2 B5:4
      - C6:4 A5:4 E5:4
      - "F#5:6 G5:2 A5:4"
      - G5:8 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "-:4 B4+D5:4 B4+D5:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 G4+B4:4 G4+B4:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 B4+D5:4 B4+D5:4"
      - "-:4 C4+E4:4 C4+E4:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 B4+D5:4 B4+D5:4"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - D4+G4+B4:12
      - "D4+F#4+A4:12"
      - E4+G4+B4:12
      - C4+E4+G4:12
      - D4+G4+B4:12
      - C4+E4+A4:12
      - "D4+F#4+A4:12"
      - D4+G4+B4:12
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - G2:12
      - D2:12
      - E2:12
      - C2:12
      - G2:12
      - A1:12
      - D2:12
      - G2:12
