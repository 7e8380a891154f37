package dev.brawl.openbor.models;

/** The commands that attach OpenBOR scripts to a model or a frame. */
final class ScriptCommands {
    private static final String HOOKS = """
            @script script animationscript didblockscript didhitscript inholescript keyscript
            on_bind_update_other_to_self_script on_bind_update_self_to_other_script onblockascript onblockoscript
            onblockpscript onblocksscript onblockwscript onblockzscript ondeathscript ondoattackscript
            onentitycollisionscript onfallscript onkillscript onmodelcopyscript onmoveascript onmovexscript onmovezscript
            onpainscript onspawnscript takedamagescript thinkscript
            """;

    private ScriptCommands() {}

    static void register(CommandTable table) {
        table.add(HOOKS, ModelReader::addScript);
        table.add(
                "@cmd",
                (reader, in) -> reader.inAnimation(in, (draft, same) -> {
                    reader.noteScript(in);
                    draft.addCommand(in);
                }));
    }
}
