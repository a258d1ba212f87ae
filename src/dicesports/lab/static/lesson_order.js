// Which of a lesson's screens come next, for this length of period and these results.
import { periodLength } from "./lesson_start.js";

const THE_END = { link: "end", part: "end", step: "The end", headline: "That is the end of the lesson", words: "", notes: [] };

export const minutesOf = ({ minutes }) => (minutes ? minutes[periodLength.get()] : 0);

export function lessonOrder(lesson, chart) {
  const screens = [...lesson.screens, THE_END];
  const canShow = ({ part, isStandIn }) => (isStandIn ? !chart.canShow("bars") : !part || chart.canShow(part));
  const isTaught = (screen) => !screen.isSpare && (!screen.minutes || minutesOf(screen) > 0) && canShow(screen);

  // One press of Next (1) or Back (-1). A part that was chosen by name leads on to its neighbours.
  function beside(screen, by) {
    const others = by > 0 ? screens.slice(screens.indexOf(screen) + 1) : screens.slice(0, screens.indexOf(screen)).reverse();
    return others.find((other) => isTaught(other) || (other.step === screen.step && !other.isSpare && canShow(other)));
  }

  // A chart that has no results leads to the place where they are typed.
  function linked(link) {
    const screen = screens.find((one) => one.link === link) || screens[0];
    if (canShow(screen)) return screen;
    return screen.isStandIn ? beside(screen, 1) : linked("pool");
  }

  const firstOfItsStep = (screen) => screens.find((one) => one.step === screen.step && canShow(one)) === screen;
  return { beside, linked, canShow, isTaught, steps: () => screens.filter((screen) => screen.minutes && firstOfItsStep(screen)) };
}
