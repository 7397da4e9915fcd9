// After Back, a list that the browser kept in memory would show her work as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
