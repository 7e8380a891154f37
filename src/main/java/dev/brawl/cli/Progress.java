package dev.brawl.cli;

import java.time.Duration;
import java.util.function.IntSupplier;
import lombok.RequiredArgsConstructor;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar, which appears only on a terminal and once a run has proved long. */
@RequiredArgsConstructor
final class Progress implements AutoCloseable {
    private static final Duration DELAY = Duration.ofSeconds(1);
    private static final Duration REDRAW = Duration.ofMillis(100);
    private static final int WIDTH = 72;
    private static final String ERASE_LINE = "\r\u001B[K";

    private final Terminal terminal;
    private final IntSupplier total;
    private long nextDraw = System.nanoTime() + DELAY.toNanos();
    private @Nullable ProgressBar bar;
    /** The bar's own thread only leaves its text here, so that it never draws into the middle of a failure. */
    private volatile String text = "";

    private int done;

    /** Counts one item, and makes room if something is about to be printed for it. */
    void step(boolean printing) {
        done++;
        if (printing) {
            draw("");
        } else if (terminal.interactive() && System.nanoTime() - nextDraw > 0) {
            nextDraw = System.nanoTime() + REDRAW.toNanos();
            if (bar == null) {
                bar = new ProgressBarBuilder()
                        .setInitialMax(total.getAsInt())
                        .startsFrom(done, DELAY)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setConsumer(new DelegatingProgressBarConsumer(rendered -> text = rendered, WIDTH))
                        .build();
            }
            bar.stepTo(done).refresh();
            draw(text);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw("");
        }
    }

    private void draw(String line) {
        if (bar != null) {
            terminal.out().print(ERASE_LINE + line);
            terminal.out().flush();
        }
    }
}
