package dev.brawl.balance;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty module. */
abstract class BalanceTest {
    Dojo dojo;

    @BeforeEach
    void open(@TempDir Path folder) {
        dojo = new Dojo(folder);
    }
}
