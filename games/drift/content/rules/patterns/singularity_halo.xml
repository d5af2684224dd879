<?xml version="1.0"?>
<!-- Petals are held in orbit, further out the faster they are. Three rings. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.3</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>17</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.3</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>28</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.75</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>23</times>
      <action>
        <fire>
          <direction type="sequence">15</direction>
          <speed>1.75</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>28</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.2</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>29</times>
      <action>
        <fire>
          <direction type="sequence">12</direction>
          <speed>2.2</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>28</wait>
    <fire>
      <direction>-24</direction>
      <speed>1.7 + 0.8 * $rank</speed>
      <bullet label="globe"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="sequence">24</direction>
          <speed>1.7 + 0.8 * $rank</speed>
          <bullet label="globe"/>
        </fire>
      </action>
    </repeat>
    <wait>30</wait>
  </action>
</bulletml>
