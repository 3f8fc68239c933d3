// Stops the page's timers and animations. They then move only when `passTime` is called.
(() => {
  let clock = 0;
  let timers = [];
  window.setTimeout = (action, delay) => timers.push({ due: clock + delay, action });
  const scroll = scrollBy.bind(window);
  window.scrollBy = (options) => scroll({ ...options, behavior: "instant" });

  window.passTime = (seconds) => {
    const passed = Math.round(seconds * 1000);
    clock += passed;
    for (const animation of document.getAnimations()) {
      const moment = passed + (animation.playState === "paused" ? animation.currentTime : 0);
      animation.pause();
      if (moment < animation.effect.getComputedTiming().endTime) animation.currentTime = moment;
      else animation.finish();
    }
    const due = timers.filter((timer) => timer.due <= clock);
    timers = timers.filter((timer) => timer.due > clock);
    for (const timer of due) timer.action();
  };
})();
