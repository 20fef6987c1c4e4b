// Selects events, by pointer or arrow keys, and shows the source of the selected one.
const lanes = [...document.querySelectorAll(".lane")].map((lane) => [...lane.querySelectorAll(".row")]);
let selected = null;

function select(row) {
  if (!row) return;
  selected?.classList.remove("selected");
  selected = row;
  row.classList.add("selected");
  row.scrollIntoView({ block: "nearest", inline: "nearest" });
  document.getElementById("selection").textContent = row.textContent;
  const excerpt = document.getElementById(`at${row.dataset.at}`);
  document.getElementById("source").replaceChildren(excerpt?.content.cloneNode(true) ?? "");
}

document.querySelector("main").addEventListener("click", (event) => select(event.target.closest(".row")));

document.addEventListener("keydown", (event) => {
  const move = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[event.key];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (!selected) return select(lanes[0][0]);
  const lane = lanes.findIndex((rows) => rows.includes(selected));
  const rows = lanes[lane + move[0]] ?? [];
  select(rows[Math.min(lanes[lane].indexOf(selected) + move[1], rows.length - 1)]);
});

select(document.querySelector(".divergence") ?? document.querySelector('[data-kind="early"]'));
