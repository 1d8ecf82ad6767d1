format: 1
tempo: 84
beats: 3
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: sine
    volume: 36
    attack: 80
    decay: 300
    sustain: 65
    release: 120
    vibrato: 22
    notes:
      - "F#5:8 A5:4"
      - "C#6:8 A5:4"
      - B5:6 A5:2 G5:4
      - "F#5:12"
      - G5:8 E5:4
      - "F#5:6 D5:2 B4:4"
      - D5:4 E5:4 G5:4
      - E5:8 -:4
      - "F#5:8 A5:4"
      - "C#6:6 D6:2 C#6:4"
      - B5:8 D5:4
      - "A#5:8 G5:4"
      - "F#5:6 E5:2 D5:4"
      - "E5:6 C#5:2 A4:4"
      - D5:12
      - "-:12"
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 A4+C#5:4 A4+C#5:4"
      - "-:4 B4+D5:4 B4+D5:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 G4+B4:4 G4+B4:4"
      - "-:4 D4+F#4:4 D4+F#4:4"
      - "-:4 B4+D5:4 B4+D5:4"
      - "-:4 C#4+E4:4 C#4+E4:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 A4+C#5:4 A4+C#5:4"
      - "-:4 B4+D5:4 B4+D5:4"
      - "-:4 A#4+D5:4 A#4+D5:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 C#4+E4:4 C#4+E4:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
      - "-:4 F#4+A4:4 F#4+A4:4"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - "D4+F#4+A4:12"
      - "C#4+F#4+A4:12"
      - D4+G4+B4:12
      - "D4+F#4+A4:12"
      - E4+G4+B4:12
      - "D4+F#4+B4:12"
      - D4+G4+B4:12
      - "C#4+E4+A4:12"
      - "D4+F#4+A4:12"
      - "C#4+F#4+A4:12"
      - D4+G4+B4:12
      - "D4+G4+A#4:12"
      - "D4+F#4+A4:12"
      - "C#4+E4+A4:12"
      - "D4+F#4+A4:12"
      - "D4+F#4+A4:12"
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - D2:12
      - "F#2:12"
      - G2:12
      - D2:12
      - E2:12
      - B1:12
      - G2:12
      - A1:12
      - D2:12
      - "F#2:12"
      - G2:12
      - G2:12
      - D2:12
      - A1:12
      - D2:12
      - D2:12
