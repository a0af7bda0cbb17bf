/**
 * What most runs have in common, which a code then need not spell out. It is part of version 1 of the
 * code, so it must never change.
 */
export const DICTIONARY =
  '"crash":"TypeError: Cannot read properties of undefined (reading ' +
  '{"sitting":"' +
  '"levels":[["withheld":["added":["build":"' +
  '[2,"pointer","move",0,0,0,0,0],[2,"pointer","down",0,1,0,0,0],[2,"pointer","up",0,0,0,0,0],' +
  '[1,"key",37,"ArrowLeft","ArrowLeft",0],[1,"key",39,"ArrowRight","ArrowRight",0],[1,"key",32,"Space"," ",0],' +
  '[0,"order","Game","pause",{}],[0,"order","Game","resume",{}],"journey":"layout":[[0,0,"0"]],' +
  '"Game containers":[[0,0,"[[0,\\"Object\\",[\\"\\\\\\"' +
  '"Game fields":[[0,0,"{\\"outcome\\":\\"\\\\\\"lost\\",\\"levelName\\":\\"\\\\\\"\\",\\"endedMs\\":\\"' +
  '"clock":[[0,0,"{\\"ms\\":,\\"map\\":\\"\\",\\"outcome\\":\\"lost\\",\\"wasFirst\\":true}"]],' +
  '{"attempts":[{"replay":{"format":"tickstart-replay","version":4,"game":"","phaser":"3.90.0",' +
  '"scene":"Game","data":{"level":"1-"},"seed":"","rate":60,"time":,"registry":{},"beside":[],' +
  '"levelHash":"","ticks":,"warnings":[],"rnd":"!rnd,1,0.","observed":{' +
  '"save":[[,0,"{\\"version\\":1,\\"data\\":{\\"bestMs\\":{}}}"]]},' +
  '"input":{"kinds":[[1,"action","left","strength"],[1,"action","right","strength"],[1,"action","up","strength"],' +
  '[1,"action","down","strength"],[0,"action","left","press"],[0,"action","right","press"],' +
  '[0,"action","up","press"],[0,"action","down","press"],[0,"action","jump","press"]],"events":""},"checksums":["","","","","","","","","",""],' +
  '"last":{"tick":,"checksum":""}}}]}';
