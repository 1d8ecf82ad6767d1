format: 1
tempo: 104
beats: 3
bars: 16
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
      - A4:4 C5:4 F5:4
      - E5:6 D5:2 C5:4
      - D5:4 F5:4 A5:4
      - G5:8 -:4
      - A5:6 G5:2 F5:4
      - "D5:4 F5:4 A#4:4"
      - C5:6 D5:2 E5:4
      - G5:8 -:4
      - A4:4 C5:4 F5:4
      - E5:6 F5:2 G5:4
      - A5:4 F5:4 D5:4
      - "A#5:8 A5:4"
      - G5:6 F5:2 D5:4
      - C5:4 F5:4 A5:4
      - G5:6 D5:2 E5:4
      - G5:8 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "-:4 A4+C5:4 A4+C5:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 F4+A4:4 F4+A4:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 A4+C5:4 A4+C5:4"
      - "-:4 D4+F4:4 D4+F4:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 A4+C5:4 A4+C5:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 F4+A4:4 F4+A4:4"
      - "-:4 D4+F4:4 D4+F4:4"
      - "-:4 A#4+D5:4 A#4+D5:4"
      - "-:4 A4+C5:4 A4+C5:4"
      - "-:4 E4+G4:4 E4+G4:4"
      - "-:4 E4+G4:4 E4+G4:4"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - C4+F4+A4:12
      - C4+E4+G4:12
      - D4+F4+A4:12
      - C4+E4+G4:12
      - C4+F4+A4:12
      - "D4+F4+A#4:12"
      - C4+E4+G4:12
      - C4+E4+G4:12
      - C4+F4+A4:12
      - C4+E4+G4:12
      - D4+F4+A4:12
      - "D4+F4+A#4:12"
      - "D4+G4+A#4:12"
      - C4+F4+A4:12
      - C4+E4+G4:12
      - C4+E4+G4:12
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - F2:12
      - C2:12
      - D2:12
      - C2:12
      - F2:12
      - "A#1:12"
      - C2:12
      - C2:12
      - F2:12
      - C2:12
      - D2:12
      - "A#1:12"
      - G2:12
      - F2:12
      - C2:12
      - C2:12
