# Intents of a home assistant. Every key under a name is optional.
lights_on:
  description: turn on the lights
  examples:
    - switch the lamp on
    - it is too dark in here
    - a lamp on in the hall, please
  parent: lights
lights_off:
  description: turn off the lights
  examples:
    - switch the lamp off
    - lights out, please
  parent: lights
lights:
weather:
  descriptions:
    - the weather forecast
    - rain, snow, wind and temperature
  examples:
    - will I need an umbrella tomorrow
timer:
  description: set a timer or an alarm
  examples:
    - wake me at seven
    - remind me in ten minutes
lock_door:
  description: lock the door
  examples:
    - close the front door
    - lock up for the night
    - secure the house
unlock_door:
  description: unlock the door
  examples:
    - open the front door
    - let me in
    - unlock the back door
  # A mistake here is costly, so it needs a high score, and its opposite is a label too.
  threshold: 0.5
