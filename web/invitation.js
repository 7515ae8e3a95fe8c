// Shows the room that a link leads to, while the arcade is still on its way.
// It imports nothing, so that it waits for nothing.

const cover = document.querySelector("#cover");

function playerCard({ name, avatar, is_bot: isBot }) {
  const picture = new Image();
  picture.alt = "";
  picture.src = `avatars/${isBot ? "ui-bot" : `fruit-${String(avatar + 1).padStart(2, "0")}`}.svg`;
  const card = document.createElement("li");
  card.append(picture, name);
  return card;
}

async function showRoom(code) {
  const response = await fetch(`api/rooms/${encodeURIComponent(code)}?lang=${window.pentacadeWords().tag}`);
  if (!response.ok) return;
  const { title, plan, game, players, most } = await response.json();
  const room = cover.querySelector("#room");
  room.querySelector("h2").textContent = title;
  room.querySelector("h3").textContent = `${plan} · ${players.length} / ${most}`;
  room.querySelector("ul").append(...players.map(playerCard));
  room.hidden = false;
  cover.dataset.game = game;
}

const code = new URLSearchParams(location.search).get("room");
// If there is no such room or no server, the arcade will say so.
if (code) showRoom(code).catch(() => {});
