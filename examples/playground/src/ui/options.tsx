// The settings that lie outside the recipe: colour, view, animation and scenes.
import { useComputed } from "@preact/signals";
import { isTiled, latticeOf, withTiling } from "../recipe/edit";
import { mostCells } from "../state/frame";
import { frame, framesPerSecond } from "../state/renderer";
import { limits, motions, resolutions, views } from "../state/settings";
import { catalogue, change, settings } from "../state/store";
import { Choice, NumberSetting, Panel, Seed, Toggle } from "./inputs";
import { goHome, zoom } from "./picture";

const fraction = { least: 0, most: 1, step: 0.01 };
const viewNames = { picture: "Picture", tiles: "Tiling preview", lattice: "Lattice and gradients" };
const motionNames = { "in-place": "In place", drift: "Drifting right", rise: "Rising" };

export function Colours() {
  return (
    <Panel title="Colour">
      <Choice
        label="Palette"
        value={settings.palette.value}
        choices={catalogue.value.palettes}
        set={(palette) => change({ palette })}
      />
      <NumberSetting
        label="Palette contrast"
        of={settings.contrast}
        limits={limits.contrast}
        track={{ least: 0.1, most: 10, step: 0.01, logarithmic: true }}
      />
      <NumberSetting label="Hill shading" of={settings.shading} limits={limits.shading} track={fraction} />
      <Toggle
        label="Stretch the palette over the values in view"
        on={settings.fit.value}
        set={(fit) => change({ fit })}
      />
    </Panel>
  );
}

function LatticeNote() {
  const drawn = useComputed(
    () => frame.value?.settings.view !== "lattice" || frame.value.field?.lattice !== undefined,
  );
  if (!latticeOf(settings.recipe.value, catalogue.value.functions))
    return <p class="note">This recipe has no noise.</p>;
  return (
    <p class="note">
      One octave of the recipe’s first noise. Arrows show its slope at whole coordinates.
      {!drawn.value && ` Zoom in to ${mostCells} cells or fewer to see them.`}
    </p>
  );
}

export function View() {
  const view = settings.view.value;
  const recipe = settings.recipe.value;
  const tile = (on: boolean) => change({ recipe: withTiling(recipe, on ? settings.width.value : undefined) });
  return (
    <Panel title="View">
      <Choice
        label="Show"
        value={view}
        choices={views}
        name={(each) => viewNames[each]}
        set={(each) => change({ view: each })}
      />
      {view === "lattice" && <LatticeNote />}
      <div class="toggles">
        <Toggle label="Scan line" on={settings.scan.value} set={(scan) => change({ scan })} />
        <Toggle
          label="Seamless"
          help="Wraps the recipe in tile(), with the picture’s width as the period"
          on={isTiled(recipe)}
          set={tile}
        />
      </div>
      <div class="fields">
        <NumberSetting label="Centre x" of={settings.x} limits={limits.x} />
        <NumberSetting label="Centre y" of={settings.y} limits={limits.y} />
        <NumberSetting label="Width" of={settings.width} limits={limits.width} />
      </div>
      <div class="buttons">
        <button type="button" onClick={() => zoom(2)}>
          Zoom in
        </button>
        <button type="button" onClick={() => zoom(0.5)}>
          Zoom out
        </button>
        <button type="button" onClick={goHome}>
          Reset view
        </button>
      </div>
      <Choice
        label="Coordinates"
        help="A field of two coordinates is another field than a slice of three"
        value={settings.dimensions.value}
        choices={[3, 2] as const}
        name={(count) => (count === 3 ? "x, y and time" : "x and y")}
        set={(dimensions) => change({ dimensions })}
      />
    </Panel>
  );
}

export function Scene() {
  const scene = settings.scene.value;
  return (
    <Panel title="Scene">
      <Seed text={settings.seed.value} set={(seed) => change({ seed })} />
      {scene === "cloud_field" && (
        <NumberSetting label="Cover" of={settings.cover} limits={limits.cover} track={fraction} />
      )}
      <p class="note">
        A scene is a small C++ program, not a recipe: see <code>examples/scenes</code>.
      </p>
      <button type="button" onClick={() => change({ scene: "" })}>
        Back to the recipe
      </button>
    </Panel>
  );
}

function Rate() {
  return (
    <span class="rate">
      {framesPerSecond.value > 0 && `${Number(framesPerSecond.value.toPrecision(2))} fps`}
    </span>
  );
}

export function Transport() {
  const playing = settings.playing.value;
  return (
    <section class="transport" aria-label="Animation">
      <button type="button" class="play" onClick={() => change({ playing: !playing })}>
        {playing ? "Pause" : "Play"}
      </button>
      <NumberSetting label="Time" of={settings.time} limits={limits.time} />
      {!settings.scene.value && (
        <Choice
          label="Motion"
          value={settings.motion.value}
          choices={motions}
          name={(each) => motionNames[each]}
          set={(motion) => change({ motion })}
        />
      )}
      <Choice
        label="Resolution"
        value={settings.resolution.value}
        choices={resolutions}
        set={(resolution) => change({ resolution })}
      />
      <Rate />
    </section>
  );
}
