materials:
  wood: { soak: 14, deflection: 10%, burns: true, look: { bits: splinter }, sound: wood, breaks: collapse }
  sandbag: { soak: 60, look: { bits: sand }, sound: earth }
  metal: { soak: 40, deflection: 60%, look: { bits: spark, holds: false }, sound: metal }
  hedge:
    { cover: 20%, burns: true, look: { bits: leaf, yields: true, light: true, dust: false }, sound: leaves }
  glass:
    soak: 1
    brittle: true
    transparent: true
    look: { bits: shard, yields: true, dust: false, holds: false }
    sound: glass
  ward: { soak: 26, look: { bits: glint, light: true, dust: false, holds: false }, sound: glass }
  straw: { from: hedge, look: { bits: straw, yields: false } }
  hay: { from: sandbag, burns: true, look: { bits: straw, light: true, dust: false }, sound: leaves }
  cloth: { from: hedge, look: { bits: rag }, sound: cloth }
  powder: { from: wood, deflection: 0, brittle: true, bursts: powder keg }
  pit prop: { from: wood, deflection: 0, brittle: true, bursts: roof fall }
  mine cart: { from: metal, soak: all, deflection: 30%, rolls: cart }
  ice: { look: { bits: water, dust: false }, sound: glass, breaks: splash }
