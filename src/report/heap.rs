//! The summary that closes a trace of the heap: what was allocated, by type and by site.

use std::cmp::Reverse;

use anstyle::Style;

use super::style::STRONG;
use super::words::{Label, Places, amount};
use crate::event::{Amount, Event, Text, What};
use crate::types::Ordered;

pub struct Census {
    places: Places,
    by_class: Ordered<Text, Ordered<String, Amount>>,
}

impl Census {
    pub fn new(places: Places) -> Self {
        Self { places, by_class: Ordered::default() }
    }

    pub fn count(&mut self, event: &Event) {
        if let What::Allocate { class, size, .. } = &event.what {
            let site = self.places.name("in", event.at.as_ref()).to_string();
            let amount = self.by_class.entry(class.clone()).or_default().entry(site).or_default();
            *amount = sum([*amount, Amount { objects: 1, bytes: size.total() }]);
        }
    }

    /// The largest come first. Empty if nothing was counted.
    pub fn summary(self) -> Vec<(Label, String)> {
        let mut classes: Vec<_> = self.by_class.into_iter().map(|it| (sum(it.1.values().copied()), it)).collect();
        classes.sort_by_key(|(amount, _)| Reverse(amount.bytes));
        let total = sum(classes.iter().map(|(amount, _)| *amount));
        let (objects, bytes) = (total.objects.to_string().len(), total.bytes.to_string().len());
        let row = |amount: Amount, name: String| {
            (Label("", Style::new()), format!("{:bytes$} bytes  {:objects$} {name}", amount.bytes, amount.objects))
        };
        let mut lines = Vec::from_iter((total.objects > 0).then(|| (Label("heap", STRONG), amount(total))));
        for (amount, (class, mut sites)) in classes {
            sites.sort_by(|_, a, _, b| b.bytes.cmp(&a.bytes));
            if let Some((only, _)) = sites.first().filter(|_| sites.len() == 1) {
                lines.push(row(amount, format!("x {class}{only}")));
            } else {
                lines.push(row(amount, format!("x {class}")));
                lines.extend(sites.into_iter().map(|(site, amount)| row(amount, format!("   {site}"))));
            }
        }
        lines
    }
}

fn sum(amounts: impl IntoIterator<Item = Amount>) -> Amount {
    let add = |a: Amount, b: Amount| Amount { objects: a.objects + b.objects, bytes: a.bytes + b.bytes };
    amounts.into_iter().fold(Amount::default(), add)
}
