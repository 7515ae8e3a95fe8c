// Ways through the arcade that several tests take.

export const SPRINT = "?game=blocks&mode=sprint&seed=7";

/** Buttons of Replays in the usual small window. */
export const BUTTONS = { rename: [566, 193], open: [600, 22], backUp: [510, 22] };

/** Drops pieces in a run of Blocks, which is left moving. */
export async function dropPieces(arcade, count) {
  while (count--) {
    await arcade.reach("Playing");
    await arcade.keys("Space");
  }
}

export async function pause(arcade) {
  if ((await arcade.screen()) !== "Paused") await arcade.keys("Escape");
  await arcade.reach("Paused");
}

/** From the menu, takes the effects' volume down a step. */
export async function turnEffectsDown(arcade) {
  await arcade.reach("Menu");
  await arcade.keys("o", "e", "e", "ArrowLeft");
}

export const settings = async (arcade) => String((await arcade.files()).get("settings.toml"));
export const piecesOfRuns = async (arcade) => (await arcade.runs()).map((run) => run.state.pieces);

/** Sent straight ahead, the snake eats the food there and hits the fence. */
export async function crashSnake(arcade) {
  await arcade.reach("Playing");
  await arcade.keys("ArrowRight");
  await arcade.reach("Results");
}
