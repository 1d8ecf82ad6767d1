format: 1
tempo: 70
bars: 12
volume: 70
voices:
  - type: tone
    name: Melody
    wave: sine
    volume: 42
    decay: 1300
    sustain: 0
    release: 120
    notes:
      - G5:8 E5:4 B5:4
      - "A5:12 F#5:4"
      - "D5:4 F#5:4 B5:8"
      - G5:12 -:4
      - E5:4 G5:4 C6:4 B5:4
      - A5:8 D6:8
      - B5:6 A5:2 G5:4 D5:4
      - G5:12 -:4
      - C6:8 E5:8
      - B5:8 G5:4 E5:4
      - G5:6 E5:2 C5:4 E5:4
      - "F#5:12 -:4"
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 C4:2 G3:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - "B2:2 F#3:2 B3:2 D4:2 F#4:2 D4:2 B3:2 F#3:2"
      - E3:2 B3:2 E4:2 G4:2 B4:2 G4:2 E4:2 B3:2
      - C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 C4:2 G3:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - G3:2 D4:2 G4:2 B4:2 D5:2 B4:2 G4:2 D4:2
      - A2:2 E3:2 A3:2 C4:2 E4:2 C4:2 A3:2 E3:2
      - E3:2 B3:2 E4:2 G4:2 B4:2 G4:2 E4:2 B3:2
      - C3:2 G3:2 C4:2 E4:2 G4:2 E4:2 C4:2 G3:2
      - "D3:2 A3:2 D4:2 F#4:2 A4:2 F#4:2 D4:2 A3:2"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - C4+E4+G4:16
      - "D4+F#4+A4:16"
      - "D4+F#4+B4:16"
      - E4+G4+B4:16
      - C4+E4+G4:16
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - D4+G4+B4:16
      - C4+E4+A4:16
      - E4+G4+B4:16
      - C4+E4+G4:16
      - "D4+F#4+A4:16"
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - C2:16
      - D2:16
      - B1:16
      - E2:16
      - C2:16
      - D2:16
      - G2:16
      - G2:16
      - A1:16
      - E2:16
      - C2:16
      - D2:16
