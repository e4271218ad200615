// A job's enemies: a row of faces, and the page that says who they are.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { clauseOfKind } from '../../content/content.ts';
import type { Job } from '../../generator/job.ts';
import { BOARD_TEXT as TEXT, enemyWords } from '../../text/jobs.ts';
import { capital } from '../../text/numbers.ts';
import { ClauseList } from '../clause-list.tsx';
import { ContentContext, Icon, Portrait } from '../icon.tsx';
import { MenuPage } from '../modal.tsx';

interface Enemy {
  readonly kind: string;
  readonly role: 'target' | 'present' | 'later';
}

function enemiesIn({ goal, unit, squads }: Job): Enemy[] {
  const inSquads = (role: Enemy['role']): Enemy[] =>
    squads
      .filter(({ arrives }) => (arrives ? 'later' : 'present') === role)
      .flatMap(({ kinds }) => kinds.map((kind) => ({ kind, role })));
  return [
    ...(goal === 'defeat' ? [{ kind: unit!.kind, role: 'target' } as const] : []),
    ...inSquads('present'),
    ...inSquads('later'),
  ];
}

export function EnemyList({ job, onClose }: { job: Job; onClose: () => void }): JSX.Element {
  const content = useContext(ContentContext);
  const enemies = enemiesIn(job);
  const clause = job.goal === 'defeat' ? clauseOfKind(content, job.unit!.kind) : undefined;
  return (
    <MenuPage title={TEXT.enemies} class="enemy-list" onClose={onClose}>
      <div class="scroller card-list" tabIndex={0}>
        <p>
          {job.title}: {enemyWords(job)}
        </p>
        {clause && <ClauseList clauses={[{ name: clause, boss: job.unit!.name }]} />}
        {[...new Set(enemies.map(({ kind }) => kind))].map((kind) => {
          const own = enemies.filter((enemy) => enemy.kind === kind);
          const later = own.filter(({ role }) => role === 'later').length;
          const { health, about } = content.kinds[kind]!;
          return (
            <p key={kind} class="card">
              <Portrait unit={{ kind, side: 'enemy' }} />
              <span>
                <b>
                  {own[0]!.role === 'target' && `${job.unit!.name}: `}
                  {own.length > 1 && `${own.length} × `}
                  {capital(kind)}
                </b>{' '}
                <span class="faint">
                  {[TEXT.health(health), later > 0 ? TEXT.later(later) : []].flat().join(', ')}
                </span>
                <small>{about}</small>
              </span>
            </p>
          );
        })}
      </div>
    </MenuPage>
  );
}

export function Enemies({ job, onPress }: { job: Job; onPress: () => void }): JSX.Element {
  return (
    <button class="foes" title={TEXT.enemies} onClick={onPress}>
      <span class="enemies">
        {enemiesIn(job).map(({ kind, role }, n) => (
          <span key={n} class={role}>
            <Portrait unit={{ kind, side: 'enemy' }} />
          </span>
        ))}
      </span>
      <small>
        {enemyWords(job)} <Icon name="help" />
      </small>
    </button>
  );
}
