import type GUI from 'lil-gui';
import { followDeclarations, unusedTuning, valueOf, type Declared } from '../../../services/tuning';
import type { Retakes } from './Retakes';
import { MAX_SECONDS } from './Trail';
import type { Tuner } from './Tuner';

const RESET_STYLE = 'flex: none; width: 20px; margin-left: 4px';

/** The panel's folder of tunable numbers. A game that has none does not show it. */
export function addSliders(panel: GUI, tuner: Tuner, retakes: Retakes): void {
  const folder = panel.addFolder('Tuning').hide();
  folder
    .add(retakes, 'seconds', 0.5, MAX_SECONDS, 0.25)
    .name('seconds of path')
    .onChange(() => retakes.playAgain());
  const forget = folder.add(tuner, 'forgetUnused').name('forget unused entries');
  const offerToForget = (): void => {
    forget.show(unusedTuning().size > 0);
    if (unusedTuning().size > 0) folder.show();
  };
  folder.onFinishChange(offerToForget);
  panel.domElement.addEventListener('pointerenter', offerToForget);
  offerToForget();

  const groups = new Map<string, GUI>();
  followDeclarations((number) => {
    const { group } = number;
    if (!groups.has(group)) groups.set(group, addGroup(folder.show(), group));
    addSlider(groups.get(group)!, tuner, number);
  });
}

function addGroup(folder: GUI, title: string): GUI {
  const group = folder.addFolder(title);
  group.domElement.style.setProperty('--name-width', '34%'); // a longer slider is easier to set
  return group;
}

function addSlider(folder: GUI, tuner: Tuner, number: Declared): void {
  const { name, label, inCode, min, max, step } = number;
  const bound = {
    get value(): number {
      return valueOf(number);
    },
    set value(value: number) {
      tuner.set(number, value);
    },
  };
  const slider = folder.add(bound, 'value', min, max, step).onFinishChange(() => tuner.keep(name));
  slider.$name.textContent = label;

  const reset = document.createElement('button');
  reset.textContent = '↺';
  reset.title = `Reset ${name} to ${inCode}`;
  reset.style.cssText = RESET_STYLE;
  reset.onclick = () => {
    tuner.set(number, inCode);
    tuner.keep(name);
  };
  slider.$widget.append(reset);

  const refresh = (): void => {
    slider.updateDisplay();
    reset.style.visibility = bound.value === inCode ? 'hidden' : 'visible';
  };
  tuner.listeners.add((changed) => changed === number && refresh());
  refresh();
}
