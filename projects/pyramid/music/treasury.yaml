format: 1
tempo: 152
bars: 8
volume: 80
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 52
    decay: 220
    sustain: 65
    release: 50
    vibrato: 18
    notes:
      - "G5:2 B5:2 D6:2 B5:2 C#6:2 D6:4 B5:2"
      - "A5:2 C#6:2 E6:2 C#6:2 A5:6 -:2"
      - "G5:2 B5:2 D6:2 G6:2 F#6:2 D6:2 B5:2 D6:2"
      - "C#6:3 B5 A5:2 C#6:2 E6:6 -:2"
      - "F#6:3 E6 D6:2 B5:2 F#5:4 B5:4"
      - E6:3 D6 B5:2 G5:2 E5:4 G5:4
      - "A5:2 B5:2 C#6:2 E6:2 C#6:2 B5:2 A5:2 C#6:2"
      - "D6:2 A5:2 F#5:2 A5:2 D6:4 -:4"
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - G4 D4 B3 G3 G4 D4 B3 G3 G4 D4 B3 G3 B3 D4 G4 D4
      - "A4 E4 C#4 A3 A4 E4 C#4 A3 A4 E4 C#4 A3 C#4 E4 A4 E4"
      - G4 D4 B3 G3 G4 D4 B3 G3 G4 D4 B3 G3 B3 D4 G4 D4
      - "A4 E4 C#4 A3 A4 E4 C#4 A3 A4 E4 C#4 A3 C#4 E4 A4 E4"
      - "B4 F#4 D4 B3 B4 F#4 D4 B3 B4 F#4 D4 B3 D4 F#4 B4 F#4"
      - E4 B3 G3 E3 E4 B3 G3 E3 E4 B3 G3 E3 G3 B3 E4 B3
      - "A4 E4 C#4 A3 A4 E4 C#4 A3 A4 E4 C#4 A3 C#4 E4 A4 E4"
      - "D5 A4 F#4 D4 D5 A4 F#4 D4 D5 A4 F#4 D4 F#4 A4 D5 A4"
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - G2:3 G2 -:2 D3:2 G3:2 -:2 D3:2 B2:2
      - "A2:3 A2 -:2 E3:2 A3:2 -:2 E3:2 C#3:2"
      - G2:3 G2 -:2 D3:2 G3:2 -:2 D3:2 B2:2
      - "A2:3 A2 -:2 E3:2 A3:2 -:2 E3:2 C#3:2"
      - "B2:3 B2 -:2 F#3:2 B3:2 -:2 F#3:2 D3:2"
      - E2:3 E2 -:2 B2:2 E3:2 -:2 B2:2 G2:2
      - "A2:3 A2 -:2 E3:2 A3:2 -:2 E3:2 C#3:2"
      - "D2:3 D2 -:2 A2:2 D3:2 -:2 A2:2 F#2:2"
  - type: drums
    volume: 38
    notes:
      - kick:2 hat hat click:2 hat:2 kick:2 kick:2 snare:2 open:2
      - kick:2 hat hat click:2 hat:2 kick:2 kick:2 snare:2 open:2
      - kick:2 hat hat click:2 hat:2 kick:2 kick:2 snare:2 open:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 hat hat click:2 hat:2 kick:2 kick:2 snare:2 open:2
      - kick:2 hat hat click:2 hat:2 kick:2 kick:2 snare:2 open:2
      - kick:2 hat hat click:2 hat:2 kick:2 kick:2 snare:2 open:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
