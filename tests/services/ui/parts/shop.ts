// A portrait shop that is made of every part, for tests/browser/parts.test.ts. It stands in for src/main.ts.
import {
  addText,
  Button,
  createGame,
  FixedStepScene,
  Panel,
  ScrollList,
  TextField,
  tooltip,
  useLayout,
} from 'tickstart';
import 'tickstart/rubik';
import * as config from './config';
import { BootScene } from './scenes/BootScene';

window.log = [];

class Shop extends FixedStepScene {
  create() {
    useLayout(this);
    const onSubmit = (name) => window.log.push(name);
    this.field = new TextField(this, 0, -760, 800, 130, { label: 'Your name', onSubmit });
    this.list = new ScrollList(this, 0, 0, 960, 1000, {
      items: Array.from({ length: 1000 }, (_, i) => i),
      rowHeight: 170,
      makeRow: (n) => [
        this.add.rectangle(-400, 0, 100, 170, 0xff0000),
        addText(this, -150, 0, `Potion ${n}`),
        tooltip(
          new Button(this, 270, 0, 300, 120, { label: 'Buy', onClick: () => window.log.push(n) }),
          `Potion ${n} heals two hearts, and it costs five coins.`,
        ),
      ],
    });
    new Panel(this, 0, 0, 1060, 1160).add(this.list);
    new Button(this, 0, 780, 500, 140, { label: 'Leave', onClick() {} });
  }
}

export default createGame({
  ...config,
  CANVAS: { width: 1080, height: 1920 },
  theme: window.theme,
  ACTIONS: {},
  scenes: { Boot: BootScene, Intro: Shop },
});
