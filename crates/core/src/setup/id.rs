//! The hashes of a run's rules, which bests are kept by.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::{Digest, Game, Hasher};

/// Every hash by which some rules are known.
///
/// The one without wording is what makes rules the same. It cannot be the only one, since stored
/// headers may have nothing but the hash of the rules as written, and bests come from headers alone.
pub(crate) struct RulesIds {
    /// The id that the rules were released with if they are built in, or else their hash as written.
    pub(crate) main: Digest,
    /// The hashes with and without wording, where they differ from it.
    pub(crate) aliases: Vec<Digest>,
}

impl RulesIds {
    pub(crate) fn of<G: Game>(rules: &G::Rules) -> Self {
        let mut bare_rules = rules.clone();
        G::remove_wording(&mut bare_rules);
        let worded = hash_rules(rules);
        let bare = if bare_rules == *rules { worded } else { hash_rules(&bare_rules) };
        let released = G::RELEASED_RULES_IDS.iter().find(|(known, _)| *known == bare);
        let main = released.map_or(worded, |&(_, released)| released);
        let mut aliases = vec![bare, worded];
        aliases.dedup();
        aliases.retain(|&alias| alias != main);
        Self { main, aliases }
    }

    pub(crate) fn contains(&self, id: Digest) -> bool {
        self.main == id || self.aliases.contains(&id)
    }
}

fn hash_rules(rules: &impl Serialize) -> Digest {
    // Through text, so that a 32-bit float counts as the short decimal that a replay stores.
    let json = serde_json::to_string(rules).and_then(|text| serde_json::from_str(&text));
    let mut hasher = Hasher::default();
    hash_json(&json.expect("rules are plain data"), &mut hasher);
    hasher.finish()
}

/// By value, so that neither a field's place nor the spelling of a number loses anyone's bests.
fn hash_json(json: &Value, hasher: &mut Hasher) {
    match json {
        Value::Null => _ = hasher.u8(b'n'),
        Value::Bool(flag) => _ = hasher.u8(if *flag { b't' } else { b'f' }),
        Value::Number(number) => _ = hasher.u8(b'd').f64(number.as_f64().unwrap_or_default()),
        Value::String(text) => _ = hasher.u8(b's').count(text.len()).bytes(text.as_bytes()),
        Value::Array(items) => {
            hasher.u8(b'[').count(items.len());
            items.iter().for_each(|item| hash_json(item, hasher));
        }
        Value::Object(fields) => {
            hasher.u8(b'{').count(fields.len());
            for (key, value) in fields.iter().collect::<BTreeMap<_, _>>() {
                hash_json(value, hasher.count(key.len()).bytes(key.as_bytes()));
            }
        }
    }
}
